### Notices about files.

not-saved = Could not save, but you can play on: { $error }
caught-up = Everything is saved now.
not-read = Could not read: { $error }
exported = Saved as { $path }
imported = Imported: { $gains }
imported-for = Progress brought in for { $names }.
gain = { $kind ->
    [players] players +{ $count }
    [puzzles] puzzles solved +{ $count }
    [stars] stars +{ $count }
    [days] daily boards +{ $count }
    [games] games +{ $count }
    [scores] top 10 entries +{ $count }
    [saves] saved games +{ $count }
    [packs] puzzle packs +{ $count }
   *[difficulties] difficulties +{ $count }
}
nothing-gained = Nothing new: all of that is here already.
brought-back = Brought back: { $names }
player-removed = { $name } is removed, and can be brought back.
nothing-to-import = Nothing to import in { $path }
one-players-folder = it is one player's folder and does not say whose; import the whole data folder
not-imported = Could not import everything: { $error }
pack-problem = Your puzzles: { $problem }
config-warning = In config.toml, { $warning }
config-not-used = The config file has an error, so not all of it is in use: { $error }
score-recovered = Your last game's score of { $score } is in the top 10, under { $name }.
no-such-theme = There is no theme “{ $theme }”, so the built-in one is shown.
theme-incomplete = Built-in art stands in for part of “{ $theme }”. { $faults }

not-resumed-gone = That game is no longer there to continue.
not-resumed-open-elsewhere = That game is open in another Popfall window. Leave it there to continue it here.
