/**
 * Tests worlds with JUnit 5, Mockito and AssertJ. Start at {@link
 * dev.orrery.testkit.WorldExtension}.
 */
@NullMarked
package dev.orrery.testkit;

import org.jspecify.annotations.NullMarked;
