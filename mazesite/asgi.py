"""The site as an ASGI application: the WSGI one, behind the front door."""

from mazesite import wsgi
from mazesite.serving.front_door import FrontDoor

application = FrontDoor(wsgi.application)
