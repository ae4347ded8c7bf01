"""A month that follows a day is in the genitive, which Django's format for Russian forgets."""

MONTH_DAY_FORMAT = "j E"
