from django.urls import include, path

urlpatterns = [path("", include("records.transfer.views"))]
