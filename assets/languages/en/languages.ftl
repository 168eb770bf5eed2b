### Choosing a language.

# What the language calls itself.
language-name = English
language = Language
language-of-system = Automatic
# In place of a name that no font can show.
language-japanese = Japanese
language-chinese = Chinese
language-no-font = { $language } needs a font that this computer lacks, such as one of the Noto fonts, so the game is in English.
language-not-offered = There is no language “{ $code }”, so the system's is used.
language-misnamed = { $file } is not used. Name it by its language's code, like nl.ftl.
language-faults = { $count ->
    [one] { $file }, { $fault }. That message is left out.
   *[other] { $file }, { $fault }. In all, { $count } messages are left out.
}
language-syntax = line { $line }: this is not valid Fluent
language-encoding = line { $line }: save the file as UTF-8
language-unknown-name = line { $line }: there is no `{ $name }` here
