"""A class's pupils: adding them from a list, and looking after their accounts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.crypto import salted_hmac

from accounts import cards, groups, pupils
from accounts.cards import Card, Secret
from accounts.models import Membership, Player, PlayerGroup
from accounts.signals import member_joined
from accounts.signin import guessing
from accounts.visitors import lock
from classes.engine import names
from classes.engine.class_lists import Entry, Reading
from i18n import languages
from i18n.alphabet import in_order
from i18n.messages import phrase, sentences
from play.players.deletion import delete_account
from puzzles.engine.errors import ConflictError, OptionError

_PROBLEMS_NAMED = 5
_LOGIN_TRIES = 50


class Match(NamedTuple):
    line: int
    name: str
    #: Whom the class already has for this line.
    pupil: Player | None
    #: An earlier line has the same name.
    is_namesake: bool


def all_of(group: PlayerGroup) -> QuerySet[Player]:
    """Every pupil made for the class, each with `is_removed`."""
    places = Membership.objects.filter(group=group, player=OuterRef("pk"))
    return group.pupils.annotate(is_removed=~Exists(places)).order_by("pk")


def by_name(people: Iterable[Player]) -> list[Player]:
    return in_order(people, lambda pupil: pupil.real_name)


def find(group: PlayerGroup, pupil_id: int) -> Player:
    """Never an account that joined by itself, nor another class's pupil."""
    return get_object_or_404(all_of(group), pk=pupil_id)


def match(group: PlayerGroup, entries: Sequence[Entry]) -> list[Match]:
    """Each pupil answers for one line at most, so a name that is listed twice is two children."""
    known = defaultdict(list)
    for pupil in sorted(all_of(group), key=attrgetter("is_removed")):
        for key in {_list_key(group, pupil.real_name), pupil.listed_as}:
            known[key].append(pupil)
    keys = [_list_key(group, entry.name) for entry in entries]
    found, taken = dict[int, Player](), set[int]()
    # Exact names go first, so that a near one cannot take their pupil.
    for is_exact in (True, False):
        for place, entry in enumerate(entries):
            free = (p for p in known[keys[place]] if p.pk not in taken)
            fitting = (p for p in free if not is_exact or p.real_name == entry.name)
            if place not in found and (chosen := next(fitting, None)):
                found[place] = chosen
                taken.add(chosen.pk)
    return [
        Match(*entry, found.get(place), keys.index(keys[place]) < place)
        for place, entry in enumerate(entries)
    ]


def newcomers(group: PlayerGroup, reading: Reading) -> list[str]:
    """The names that `add` would make pupils of. Refuses a list that cannot be added."""
    if reading.problems:
        lines = (
            phrase("Line %(line)s: %(problem)s", line=each.line, problem=each.reason)
            for each in reading.problems[:_PROBLEMS_NAMED]
        )
        raise OptionError("names", sentences(lines))
    if not reading.entries:
        raise OptionError("names", phrase("No names were found. Put one name on each line."))
    new = [each.name for each in match(group, reading.entries) if each.pupil is None]
    room = min(pupils.room_left(group.owner), pupils.MAX_IN_A_CLASS - group.pupils.count())
    if len(new) > room:
        problem = phrase(
            "A class can have %(in_class)s pupils, and its owner %(in_all)s in all their classes. "
            "New names in this list: %(new)s. Places left: %(room)s.",
            in_class=pupils.MAX_IN_A_CLASS,
            in_all=pupils.MAX_FOR_AN_OWNER,
            new=len(new),
            room=room,
        )
        raise OptionError("names", problem)
    return new


def add(group: PlayerGroup, reading: Reading, language: str = "") -> list[Card]:
    """A card for each name that the class does not have yet. It is all of them or none."""
    secrets = [Secret.new() for _ in newcomers(group, reading)]
    with transaction.atomic():
        group = _locked(group)
        if language and language != group.language:
            set_language(group, language)
        elif not group.language:
            group.language = languages.active()
            group.save(update_fields=["language"])
        # English is also what a request gets by saying nothing, so unasked it binds nobody.
        speaks = language or ("" if group.language == languages.ENGLISH else group.language)
        made = []
        # Another teacher may have added the same list while the passwords were being hashed.
        for name in newcomers(group, reading):
            pupil = _new_pupil(group, name, speaks)
            made.append(cards.issue(pupil, secrets.pop() if secrets else Secret.new()))
            _seat(group, pupil)
    return made


def reset(group: PlayerGroup, chosen: Iterable[Player]) -> list[Card]:
    """A new card for each, which voids the old one and signs them out everywhere."""
    secrets = {pupil: Secret.new() for pupil in chosen}
    with transaction.atomic():
        _locked(group)
        if groups.pupils_of(group).filter(pk__in=[p.pk for p in secrets]).count() < len(secrets):
            raise ConflictError(phrase("A pupil who is removed or suspended cannot get a card."))
        for pupil in secrets:
            guessing.forgive(pupil)
        return [cards.issue(pupil, secret) for pupil, secret in secrets.items()]


def reset_all(group: PlayerGroup) -> list[Card]:
    return reset(group, by_name(groups.pupils_of(group)))


def put_back(group: PlayerGroup, pupil: Player) -> Card:
    secret = Secret.new()
    with transaction.atomic():
        pupil = find(_locked(group), pupil.pk)
        if group.memberships.filter(player=pupil).exists():
            raise ConflictError(phrase("This pupil is already in the class."))
        _seat(group, pupil)
        return cards.issue(pupil, secret)


def rename(pupil: Player, name: str) -> None:
    pupil.real_name = names.clean(name)
    pupil.save(update_fields=["real_name"])


def erase(owner: Player, group_id: int, pupil_id: int) -> None:
    delete_account(find(groups.owned(owner, group_id), pupil_id))


@transaction.atomic
def set_language(group: PlayerGroup, language: str) -> None:
    """Of cards and homework, and of the pupils' pages until one of them picks another."""
    if language not in languages.codes():
        problem = phrase("Choose one of these languages: %(codes)s.", codes=languages.codes())
        raise OptionError("language", problem)
    group.language = language
    group.save(update_fields=["language"])
    group.pupils.update(language=language)


def _locked(group: PlayerGroup) -> PlayerGroup:
    """The class as it is now. Its owner's lock covers the limit, handing over and deleting."""
    lock(group.owner)
    now = get_object_or_404(PlayerGroup.objects.select_related("owner"), pk=group.pk)
    if now.owner != group.owner:
        return _locked(now)
    if not now.owner.is_active:
        raise ConflictError(phrase("The account of this class’s owner is closed."))
    return now


def _list_key(group: PlayerGroup, name: str) -> str:
    return salted_hmac(
        __name__, f"{group.pk} {names.likeness(name)}", algorithm="sha256"
    ).hexdigest()


def _new_pupil(group: PlayerGroup, name: str, language: str) -> Player:
    pupil = Player(
        is_pupil=True,
        pupil_of=group,
        real_name=name,
        listed_as=_list_key(group, name),
        language=language,
    )
    for _ in range(_LOGIN_TRIES):
        pupil.username = cards.new_login()
        try:
            with transaction.atomic():
                pupil.save()
        except IntegrityError:
            continue
        return pupil
    raise ConflictError(phrase("This site has no more logins for pupils. Tell whoever runs it."))


def _seat(group: PlayerGroup, pupil: Player) -> None:
    Membership.objects.create(group=group, player=pupil)
    member_joined.send(Membership, player=pupil, group=group)
