from celery import Celery

QUEUES = ("clocks", "bots")

app = Celery("parlour", amqp="config.reconnecting:Messaging")
app.config_from_object("django.conf:settings", namespace="CELERY")
# Threads other than this one find the app only as the default.
app.set_default()
app.autodiscover_tasks()
