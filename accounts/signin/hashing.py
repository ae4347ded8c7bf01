from django.contrib.auth.hashers import Argon2PasswordHasher


class ClassroomHasher(Argon2PasswordHasher):
    """Argon2id at OWASP's recommended cost: 19 MiB, two passes, one lane.

    Django's defaults take several times the processor, or five times the memory, for which
    a class signing in at once would have to queue.
    """

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1
