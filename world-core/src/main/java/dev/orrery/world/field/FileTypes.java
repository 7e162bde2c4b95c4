package dev.orrery.world.field;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says which files suit an {@link dev.orrery.world.AssetPath}, or each one of an array or
 * collection: {@code @FileTypes({"png", "jpg"}) AssetPath image}. The editor offers only those.
 *
 * @since 1.1.0
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.RECORD_COMPONENT})
public @interface FileTypes {
  /** The file name extensions, without the leading dot. Letter case does not matter. */
  String[] value();
}
