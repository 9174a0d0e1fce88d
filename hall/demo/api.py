from hall.demo import services
from stores.api.routes import Routes
from tournaments.events.serializers import EventSerializer

of_store = Routes("stores/<slug:slug>/", EventSerializer)
of_store.action("demo-evening/", services.start_demo_evening, "Staff: open an event with made-up players, for a day.")

of_event = Routes("events/<slug:code>/demo/", EventSerializer)
of_event.action("results/", services.report_for_made_up_players, "Staff: have a demo's made-up players report.")
of_event.action("end/", services.end_demo_evening, "Staff: delete a demo now.")

urlpatterns = [of_store.urls, of_event.urls]
