### Settings and controls.

general-settings = General
board-settings = Board
more-settings = More settings
fullscreen = Fullscreen
sound = Sound
volume = Volume
music = Music
theme = Theme
grid = Grid
reduced-motion = Reduced motion
rumble = Rumble
indicator = Show if the board can be cleared (counts as aid)
auto-send = Arcade: send when there is nothing to pop
controls = Controls
keyboard = KEYBOARD
gamepad = PAD
press-now = Press
pick-a-binding = Choose a key or button to change it.
defaults = Restore defaults
sound-on = Sound on
sound-off = Sound off
awaiting-key = Press a key for “{ $action }”, or wait to cancel.
awaiting-button = Press a button for “{ $action }”, or wait to cancel.
binding-needed = The game needs that for “{ $action }”. Give “{ $action }” another one first.

theme-glossy = Glossy
theme-balls = Balls
theme-contrast = High contrast

action-up = Up
action-down = Down
action-left = Left
action-right = Right
action-next-group = Next group
action-previous-group = Previous group
action-confirm = Pop, confirm
action-take-back = Take back
action-redo = Redo
action-restart = Restart
action-send = Send / Raise
action-hint = Hint
action-pause = Pause
action-mute = Mute
