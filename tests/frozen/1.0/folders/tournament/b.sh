#!/bin/sh
while read -r _; do echo passing >&2; echo '{"order":"pass"}'; done
