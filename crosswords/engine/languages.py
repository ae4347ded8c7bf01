"""The languages that a list can be said to be in, by name."""

from typing import NamedTuple

from i18n.messages import phrase_in_context


class Language(NamedTuple):
    """`other_names` are those that head a column of it in some other language's word list."""

    tag: str
    name: str
    own_name: str
    other_names: str = ""

    @property
    def label(self) -> str:
        name = str(self.name)
        return name if self.own_name.lower() == name.lower() else f"{name} ({self.own_name})"


LANGUAGES = (
    Language("af", phrase_in_context("language", "Afrikaans"), "Afrikaans"),
    Language("sq", phrase_in_context("language", "Albanian"), "Shqip"),
    Language("ar", phrase_in_context("language", "Arabic"), "العربية", "arabisch arabe árabe عربي"),
    Language("hy", phrase_in_context("language", "Armenian"), "Հայերեն"),
    Language("az", phrase_in_context("language", "Azerbaijani"), "Azərbaycanca"),
    Language("eu", phrase_in_context("language", "Basque"), "Euskara"),
    Language("be", phrase_in_context("language", "Belarusian"), "Беларуская"),
    Language("bn", phrase_in_context("language", "Bengali"), "বাংলা"),
    Language("bs", phrase_in_context("language", "Bosnian"), "Bosanski"),
    Language("bg", phrase_in_context("language", "Bulgarian"), "Български"),
    Language("ca", phrase_in_context("language", "Catalan"), "Català"),
    Language(
        "zh",
        phrase_in_context("language", "Chinese"),
        "中文",
        "mandarin chinesisch chinois chino китайский 汉语 中国語",
    ),
    Language("hr", phrase_in_context("language", "Croatian"), "Hrvatski"),
    Language("cs", phrase_in_context("language", "Czech"), "Čeština", "česky"),
    Language("da", phrase_in_context("language", "Danish"), "Dansk"),
    Language(
        "nl", phrase_in_context("language", "Dutch"), "Nederlands", "niederländisch néerlandais"
    ),
    Language(
        "en",
        phrase_in_context("language", "English"),
        "English",
        "englisch anglais inglés inglês inglese engels engelsk engelska englanti angielski "
        "anglicky ingilizce английский англійська αγγλικά אנגלית الإنجليزية 英语 英文 英語 영어",
    ),
    Language("eo", phrase_in_context("language", "Esperanto"), "Esperanto"),
    Language("et", phrase_in_context("language", "Estonian"), "Eesti"),
    Language("fil", phrase_in_context("language", "Filipino"), "Filipino", "tagalog"),
    Language("fi", phrase_in_context("language", "Finnish"), "Suomi"),
    Language(
        "fr",
        phrase_in_context("language", "French"),
        "Français",
        "francais französisch francés francês francese frans fransk francuski французский",
    ),
    Language("gl", phrase_in_context("language", "Galician"), "Galego"),
    Language("ka", phrase_in_context("language", "Georgian"), "ქართული"),
    Language(
        "de",
        phrase_in_context("language", "German"),
        "Deutsch",
        "allemand alemán alemão tedesco duits tysk tyska niemiecki almanca немецкий",
    ),
    Language("el", phrase_in_context("language", "Greek"), "Ελληνικά", "griechisch grec griego"),
    Language("he", phrase_in_context("language", "Hebrew"), "עברית"),
    Language("hi", phrase_in_context("language", "Hindi"), "हिन्दी"),
    Language("hu", phrase_in_context("language", "Hungarian"), "Magyar"),
    Language("is", phrase_in_context("language", "Icelandic"), "Íslenska"),
    Language("id", phrase_in_context("language", "Indonesian"), "Bahasa Indonesia"),
    Language("ga", phrase_in_context("language", "Irish"), "Gaeilge"),
    Language(
        "it",
        phrase_in_context("language", "Italian"),
        "Italiano",
        "italienisch italien итальянский",
    ),
    Language(
        "ja",
        phrase_in_context("language", "Japanese"),
        "日本語",
        "japanisch japonais japonés японский",
    ),
    Language("kk", phrase_in_context("language", "Kazakh"), "Қазақша"),
    Language("ko", phrase_in_context("language", "Korean"), "한국어"),
    Language("la", phrase_in_context("language", "Latin"), "Latina", "latein latín latino"),
    Language("lv", phrase_in_context("language", "Latvian"), "Latviešu"),
    Language("lt", phrase_in_context("language", "Lithuanian"), "Lietuvių"),
    Language("mk", phrase_in_context("language", "Macedonian"), "Македонски"),
    Language("ms", phrase_in_context("language", "Malay"), "Bahasa Melayu"),
    Language("mi", phrase_in_context("language", "Maori"), "Māori"),
    Language("no", phrase_in_context("language", "Norwegian"), "Norsk"),
    Language("fa", phrase_in_context("language", "Persian"), "فارسی", "farsi"),
    Language("pl", phrase_in_context("language", "Polish"), "Polski", "polnisch polonais"),
    Language(
        "pt",
        phrase_in_context("language", "Portuguese"),
        "Português",
        "portugiesisch portugais portugués",
    ),
    Language("ro", phrase_in_context("language", "Romanian"), "Română"),
    Language(
        "ru", phrase_in_context("language", "Russian"), "Русский", "russisch russe ruso russo"
    ),
    Language("gd", phrase_in_context("language", "Scottish Gaelic"), "Gàidhlig"),
    Language("sr", phrase_in_context("language", "Serbian"), "Српски"),
    Language("sk", phrase_in_context("language", "Slovak"), "Slovenčina"),
    Language("sl", phrase_in_context("language", "Slovenian"), "Slovenščina"),
    Language(
        "es",
        phrase_in_context("language", "Spanish"),
        "Español",
        "espanol castellano spanisch espagnol spagnolo espanhol spaans spansk испанский",
    ),
    Language("sw", phrase_in_context("language", "Swahili"), "Kiswahili"),
    Language("sv", phrase_in_context("language", "Swedish"), "Svenska"),
    Language("ta", phrase_in_context("language", "Tamil"), "தமிழ்"),
    Language("th", phrase_in_context("language", "Thai"), "ไทย"),
    Language("tr", phrase_in_context("language", "Turkish"), "Türkçe", "türkisch turc turco"),
    Language("uk", phrase_in_context("language", "Ukrainian"), "Українська"),
    Language("ur", phrase_in_context("language", "Urdu"), "اردو"),
    Language("vi", phrase_in_context("language", "Vietnamese"), "Tiếng Việt"),
    Language("cy", phrase_in_context("language", "Welsh"), "Cymraeg"),
)
#: Each name, in lower case, and its language's tag.
TAGS_BY_NAME = {
    name.lower(): language.tag
    for language in LANGUAGES
    for name in (language.name, language.own_name, *language.other_names.split())
}
