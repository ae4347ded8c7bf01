"""Signing up and in: this site's rules on top of django-allauth."""
