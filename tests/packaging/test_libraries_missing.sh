#!/bin/sh
# Stands in for the C tests when configure did not find their libraries.
echo "1..0 # SKIP the C tests need libraries that configure did not find: $MISSING_TEST_LIBRARIES"
