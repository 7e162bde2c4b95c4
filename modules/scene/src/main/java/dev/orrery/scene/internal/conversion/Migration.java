package dev.orrery.scene.internal.conversion;

import dev.orrery.scene.file.Value;
import java.util.function.UnaryOperator;

/** Brings the saved fields of a type from one version to the next. */
public record Migration(Class<?> type, int from, UnaryOperator<Value> step) {}
