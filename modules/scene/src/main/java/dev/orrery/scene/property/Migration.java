package dev.orrery.scene.property;

import dev.orrery.scene.file.Value;
import java.util.function.UnaryOperator;

/**
 * Brings the saved fields of a component, record or resource from one version to the next.
 *
 * <pre>{@code
 * new Migration(Spinner.class, 1, fields -> {
 *   Value degrees = fields.get("degrees");
 *   return degrees == null
 *       ? fields
 *       : fields.without("degrees").with("speed", Value.of(degrees.asFloat() / 57.29578f));
 * });
 * }</pre>
 *
 * <p>A type starts at version 1, and each migration raises its version by one. Any field may be
 * absent: an override holds only those that it changes. For a plain rename, use {@link
 * dev.orrery.world.FormerNames}.
 *
 * @param type the type whose fields changed
 * @param from the version that {@code step} reads
 * @param step returns the fields as version {@code from + 1} has them
 */
public record Migration(Class<?> type, int from, UnaryOperator<Value> step) {}
