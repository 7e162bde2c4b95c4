/**
 * What generated code and Orrery's own artifacts need of the managers. <b>Not for users.</b>
 *
 * <p>What generated code calls stays as it is in every later release, so that a compiled game keeps
 * working. Anything else here may change.
 */
@NullMarked
package dev.orrery.managers.spi;

import org.jspecify.annotations.NullMarked;
