"""Classes for tests. Their pupils have no password, so sign them in with `force_login`."""

from accounts import groups
from accounts.models import Membership, Player


def make_class(teacher, *real_names, name="3B", language="en"):
    """The class, and its pupils in the order given."""
    group = groups.create(teacher, name)
    group.language = language
    group.save()
    return group, [add_pupil(group, real_name) for real_name in real_names]


def add_pupil(group, real_name):
    login = f"pupil{Player.objects.order_by('pk').last().pk + 1:04}"
    pupil = Player.objects.create_user(login, is_pupil=True, pupil_of=group, real_name=real_name)
    Membership.objects.create(group=group, player=pupil)
    return pupil


def add_teacher(group, player):
    Membership.objects.update_or_create(group=group, player=player, defaults={"is_teacher": True})
