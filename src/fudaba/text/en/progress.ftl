progress-lead = Learn a step at a time, and see how you are doing. It is all kept on this device, with no account.
progress-course = Course
progress-course-of = { $game } course
progress-course-help = Win one match to pass a step. You may start at any of them.
progress-course-done = You have finished this course. Well played!
progress-count = { $count } of { $total } passed
progress-standard = The real game
progress-standard-help = The standard rules, with nothing left out.
progress-against = Bot: { $level }
progress-passed = Passed
progress-start = Play
progress-again = Play again
progress-practice = Daily practice

## On the home page, and under a match's result

progress-next = Your next step
progress-onward = Passed! On with the course
progress-back = Back to the course
