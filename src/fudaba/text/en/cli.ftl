cli-rule-form = --rule takes NAME=VALUE, and “{ $text }” has no “=”.
