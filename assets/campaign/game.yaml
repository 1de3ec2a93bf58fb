format: 1
title: Tallow Crossing
start: maps/town.yaml
