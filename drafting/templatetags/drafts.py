from django import template

from drafting.queries.tastes import pick_order

register = template.Library()
register.simple_tag(pick_order)
