"""The languages that a list can be said to be in, by name."""

from typing import NamedTuple


class Language(NamedTuple):
    """`other_names` are those that head a column of it in some other language's word list."""

    tag: str
    name: str
    own_name: str
    other_names: str = ""

    @property
    def label(self) -> str:
        return self.name if self.own_name == self.name else f"{self.name} ({self.own_name})"


LANGUAGES = (
    Language("af", "Afrikaans", "Afrikaans"),
    Language("sq", "Albanian", "Shqip"),
    Language("ar", "Arabic", "العربية", "arabisch arabe árabe عربي"),
    Language("hy", "Armenian", "Հայերեն"),
    Language("az", "Azerbaijani", "Azərbaycanca"),
    Language("eu", "Basque", "Euskara"),
    Language("be", "Belarusian", "Беларуская"),
    Language("bn", "Bengali", "বাংলা"),
    Language("bs", "Bosnian", "Bosanski"),
    Language("bg", "Bulgarian", "Български"),
    Language("ca", "Catalan", "Català"),
    Language("zh", "Chinese", "中文", "mandarin chinesisch chinois chino китайский 汉语 中国語"),
    Language("hr", "Croatian", "Hrvatski"),
    Language("cs", "Czech", "Čeština", "česky"),
    Language("da", "Danish", "Dansk"),
    Language("nl", "Dutch", "Nederlands", "niederländisch néerlandais"),
    Language(
        "en",
        "English",
        "English",
        "englisch anglais inglés inglês inglese engels engelsk engelska englanti angielski "
        "anglicky ingilizce английский англійська αγγλικά אנגלית الإنجليزية 英语 英文 英語 영어",
    ),
    Language("eo", "Esperanto", "Esperanto"),
    Language("et", "Estonian", "Eesti"),
    Language("fil", "Filipino", "Filipino", "tagalog"),
    Language("fi", "Finnish", "Suomi"),
    Language(
        "fr",
        "French",
        "Français",
        "francais französisch francés francês francese frans fransk francuski французский",
    ),
    Language("gl", "Galician", "Galego"),
    Language("ka", "Georgian", "ქართული"),
    Language(
        "de",
        "German",
        "Deutsch",
        "allemand alemán alemão tedesco duits tysk tyska niemiecki almanca немецкий",
    ),
    Language("el", "Greek", "Ελληνικά", "griechisch grec griego"),
    Language("he", "Hebrew", "עברית"),
    Language("hi", "Hindi", "हिन्दी"),
    Language("hu", "Hungarian", "Magyar"),
    Language("is", "Icelandic", "Íslenska"),
    Language("id", "Indonesian", "Bahasa Indonesia"),
    Language("ga", "Irish", "Gaeilge"),
    Language("it", "Italian", "Italiano", "italienisch italien итальянский"),
    Language("ja", "Japanese", "日本語", "japanisch japonais japonés японский"),
    Language("kk", "Kazakh", "Қазақша"),
    Language("ko", "Korean", "한국어"),
    Language("la", "Latin", "Latina", "latein latín latino"),
    Language("lv", "Latvian", "Latviešu"),
    Language("lt", "Lithuanian", "Lietuvių"),
    Language("mk", "Macedonian", "Македонски"),
    Language("ms", "Malay", "Bahasa Melayu"),
    Language("mi", "Maori", "Māori"),
    Language("no", "Norwegian", "Norsk"),
    Language("fa", "Persian", "فارسی", "farsi"),
    Language("pl", "Polish", "Polski", "polnisch polonais"),
    Language("pt", "Portuguese", "Português", "portugiesisch portugais portugués"),
    Language("ro", "Romanian", "Română"),
    Language("ru", "Russian", "Русский", "russisch russe ruso russo"),
    Language("gd", "Scottish Gaelic", "Gàidhlig"),
    Language("sr", "Serbian", "Српски"),
    Language("sk", "Slovak", "Slovenčina"),
    Language("sl", "Slovenian", "Slovenščina"),
    Language(
        "es",
        "Spanish",
        "Español",
        "espanol castellano spanisch espagnol spagnolo espanhol spaans spansk испанский",
    ),
    Language("sw", "Swahili", "Kiswahili"),
    Language("sv", "Swedish", "Svenska"),
    Language("ta", "Tamil", "தமிழ்"),
    Language("th", "Thai", "ไทย"),
    Language("tr", "Turkish", "Türkçe", "türkisch turc turco"),
    Language("uk", "Ukrainian", "Українська"),
    Language("ur", "Urdu", "اردو"),
    Language("vi", "Vietnamese", "Tiếng Việt"),
    Language("cy", "Welsh", "Cymraeg"),
)
#: Each name, in lower case, and its language's tag.
TAGS_BY_NAME = {
    name.lower(): language.tag
    for language in LANGUAGES
    for name in (language.name, language.own_name, *language.other_names.split())
}
