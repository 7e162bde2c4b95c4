/**
 * Registration by annotation. At compile time, {@code orrery-processor} turns the annotations of
 * each package into a Guice module, and {@link dev.orrery.managers.registration.DiscoveryModule}
 * installs them all.
 */
@NullMarked
package dev.orrery.managers.registration;

import org.jspecify.annotations.NullMarked;
