from django.apps import AppConfig
from django.urls import register_converter

from puzzles.converters import CodeConverter, IdConverter

register_converter(CodeConverter, "code")
register_converter(IdConverter, "id")


class PuzzlesConfig(AppConfig):
    name = "puzzles"
