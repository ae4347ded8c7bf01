"""The messages of Django, allauth and REST framework that players can meet.

Naming them here puts them in the site's own catalogues, which come first. So a language that a
library lacks still has them, and all of them speak to a child. Only a test reads these lists.
"""

from django.utils.translation import ngettext_lazy

from i18n.messages import phrase, phrase_in_context

#: Forms, validators, password rules and dates.
DJANGO = [
    phrase("This field is required."),
    phrase("This field cannot be blank."),
    phrase("Enter a valid value."),
    phrase("Enter a valid email address."),
    phrase("Enter a whole number."),
    phrase("Enter a number."),
    phrase("Enter a list of values."),
    phrase("Select a valid choice. %(value)s is not one of the available choices."),
    phrase("Ensure this value is less than or equal to %(limit_value)s."),
    phrase("Ensure this value is greater than or equal to %(limit_value)s."),
    phrase("Null characters are not allowed."),
    phrase("The submitted file is empty."),
    phrase("This password is too common."),
    phrase("This password is entirely numeric."),
    phrase("The password is too similar to the %(verbose_name)s."),
    phrase("email address"),
    phrase("AM"),
    phrase("PM"),
    phrase("January"),
    phrase("February"),
    phrase("March"),
    phrase("April"),
    phrase("May"),
    phrase("June"),
    phrase("July"),
    phrase("August"),
    phrase("September"),
    phrase("October"),
    phrase("November"),
    phrase("December"),
    phrase("jan"),
    phrase("feb"),
    phrase("mar"),
    phrase("apr"),
    phrase("may"),
    phrase("jun"),
    phrase("jul"),
    phrase("aug"),
    phrase("sep"),
    phrase("oct"),
    phrase("nov"),
    phrase("dec"),
    phrase("Mon"),
    phrase("Tue"),
    phrase("Wed"),
    phrase("Thu"),
    phrase("Fri"),
    phrase("Sat"),
    phrase("Sun"),
    phrase_in_context("alt. month", "January"),
    phrase_in_context("alt. month", "February"),
    phrase_in_context("alt. month", "March"),
    phrase_in_context("alt. month", "April"),
    phrase_in_context("alt. month", "May"),
    phrase_in_context("alt. month", "June"),
    phrase_in_context("alt. month", "July"),
    phrase_in_context("alt. month", "August"),
    phrase_in_context("alt. month", "September"),
    phrase_in_context("alt. month", "October"),
    phrase_in_context("alt. month", "November"),
    phrase_in_context("alt. month", "December"),
]

#: Those with a singular and a plural.
DJANGO_PLURALS = [
    ngettext_lazy(
        "This password is too short. It must contain at least %d character.",
        "This password is too short. It must contain at least %d characters.",
        2,
    ),
    ngettext_lazy(
        "Ensure this value has at most %(limit_value)d character (it has %(show_value)d).",
        "Ensure this value has at most %(limit_value)d characters (it has %(show_value)d).",
        2,
    ),
]

#: Signing up, in and out.
ALLAUTH = [
    phrase("You must type the same password each time."),
    phrase("You have signed out."),
    phrase("Password successfully set."),
    phrase("The password reset token was invalid."),
]

#: The API's refusals.
REST_FRAMEWORK = [
    phrase("Not found."),
    phrase("Invalid page."),
    phrase("Authentication credentials were not provided."),
    phrase("You do not have permission to perform this action."),
    phrase('Method "{method}" not allowed.'),
    phrase("Could not satisfy the request Accept header."),
    phrase('Unsupported media type "{media_type}" in request.'),
    phrase("This field may not be null."),
    phrase("This field may not be blank."),
    phrase("Not a valid string."),
    phrase("Must be a valid boolean."),
    phrase("A valid integer is required."),
    phrase("A valid number is required."),
    phrase("String value too large."),
    phrase("Ensure this field has no more than {max_length} characters."),
    phrase("Ensure this field has no more than {max_length} elements."),
    phrase("Ensure this value is less than or equal to {max_value}."),
    phrase("Ensure this value is greater than or equal to {min_value}."),
    phrase('"{input}" is not a valid choice.'),
    phrase('Expected a list of items but got type "{input_type}".'),
    phrase("Invalid data. Expected a dictionary, but got {datatype}."),
    phrase("Datetime has wrong format. Use one of these formats instead: {format}."),
    phrase("Datetime value out of range."),
    phrase("Value must be valid JSON."),
    phrase("Surrogate characters are not allowed: U+{code_point:X}."),
]
