package dev.orrery.world;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a {@code long} field as the id of an object: {@code record Homing(@ObjectId long target)}.
 * Scenes and prefabs then store it as a reference, which follows the object when it is loaded under
 * another id. No object has the id 0, so that stands for none.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface ObjectId {}
