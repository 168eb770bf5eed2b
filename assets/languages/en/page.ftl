### The game in a browser.

page-not-fetched = A language or a font could not be downloaded. Check your connection.
page-not-stored = This browser is not keeping your progress: its storage is full or turned off. You can play on.

## Read out by a screen reader.

standing = Score: { $score }. Blocks: { $count }.
block-name = Color { $color }, group of { $size }, column { $column }, row { $row }
stone-name = Stone, column { $column }, row { $row }
previous = Previous
next-one = Next

## In place of the data folder and the file manager.

open-file = Open a file
about-file = A replay, a board or a puzzle pack. You can also drop one on the page.
about-import-on-page = Adds an exported file to what is here.
download = Download
