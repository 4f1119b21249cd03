"""Every change that a request can make.

Each sets its scene, and gives the request and a count of the times that it has been done.
"""
