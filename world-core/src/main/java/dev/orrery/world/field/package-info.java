/**
 * Annotations that tell the editor how to show a field, and which values are valid. They go on the
 * fields of a component class, on the components of a record, and on the fields of any value inside
 * those.
 *
 * <pre>{@code
 * final class Door extends Component {
 *   @InRange(above = 0) @MeasuredIn("s") @Help("How long it takes to open.")
 *   float duration = 1;
 *
 *   boolean locked;
 *   @ShownIf(field = "locked") GameObject key;
 * }
 * }</pre>
 *
 * <p>Only the editor reads them. They change nothing about what is saved or loaded, and cost a
 * running game nothing. An annotation that does not fit its field is listed among the editor's
 * problems.
 *
 * @since 1.1.0
 */
@NullMarked
package dev.orrery.world.field;

import org.jspecify.annotations.NullMarked;
