#!/bin/sh
while read -r line; do
  orders=${line#*\"legal\":[\"}
  echo "$orders" | cut -d '"' -f 1 | sed 's/.*/{"order":"&"}/'
done
