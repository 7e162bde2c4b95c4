/**
 * Keeps the manual true: every {@code java} block of README.md and docs/ is compiled and run, and
 * every relative link is followed. The conventions are in docs/contributing.md.
 */
@NullMarked
package dev.orrery.manual;

import org.jspecify.annotations.NullMarked;
