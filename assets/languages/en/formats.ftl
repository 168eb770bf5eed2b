### Numbers, times and dates.

thousands-separator = ,
# A smaller number has no separator.
thousands-from = 1000
decimal-separator = .
percentage = { $percent }%
seconds = { $seconds } s

## Weekdays count from 1, which is Monday.

# Where the calendar's week starts.
first-weekday = 1
weekday = { $weekday ->
    [1] Mo
    [2] Tu
    [3] We
    [4] Th
    [5] Fr
    [6] Sa
   *[7] Su
}
month-and-year = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
long-date = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}, { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $day }
# $month and $day have two digits.
short-date = { $year }-{ $month }-{ $day }
