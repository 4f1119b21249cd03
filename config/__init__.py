"""Settings, routes and the processes that run the site."""

from config import moved

moved.put_up_signpost()
