from django.urls import path

from hall.floor import views

urlpatterns = [path("stores/<slug:slug>/floor/", views.floor, name="floor")]
