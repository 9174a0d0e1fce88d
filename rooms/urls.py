from django.urls import path

from rooms import views

urlpatterns = [
    path("rooms/<uuid:room_id>/", views.room, name="room"),
    path("rooms/<uuid:room_id>/seats/<int:number>/", views.room, name="seat"),
    path("rooms/<uuid:room_id>/seats/<int:number>/move/", views.move, name="move"),
    path("rooms/<uuid:room_id>/seats/<int:number>/wanted/", views.wanted, name="wanted"),
    path("rooms/<uuid:room_id>/seats/<int:number>/set-aside/", views.set_aside, name="set-aside"),
]
