### Keys and buttons, as they are printed on a keyboard or known on a pad.

key-up = Up
key-down = Down
key-left = Left
key-right = Right
key-space = Space
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = PageUp
key-page-down = PageDown
key-ctrl = Ctrl
key-shift = Shift
pad-cross = Cross
pad-circle = Circle
pad-square = Square
pad-triangle = Triangle
