#!/bin/sh
while read -r _; do echo '{"order":"pass"}'; done
