/** What generated code and Orrery's own artifacts need of the managers. <b>Not for users.</b> */
@NullMarked
package dev.orrery.managers.spi;

import org.jspecify.annotations.NullMarked;
