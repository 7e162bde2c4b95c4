package dev.orrery.editor.internal.check;

import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.spi.value.Reflection;
import dev.orrery.world.field.Hidden;
import dev.orrery.world.field.Validates;
import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The annotations of one class or record, and the mistakes among them. */
final class ClassRules {
  /** A {@link Validates} method, and the field that it is about, or "" for the whole class. */
  record Validator(String field, Method method) {}

  final List<Hints> hints = new ArrayList<>();
  final List<Validator> validators = new ArrayList<>();
  final List<String> mistakes = new ArrayList<>();

  ClassRules(PropertyType type) {
    for (Property property : type.properties()) {
      hints.add(new HintReader(type, property, mistakes::add).read());
    }
    reportUnsavedFields(type);
    Set<String> overridable = new HashSet<>();
    for (Method method : Methods.of(type.javaType())) {
      Validates declared = method.getAnnotation(Validates.class);
      if (declared != null
          && (Modifier.isPrivate(method.getModifiers()) || overridable.add(method.getName()))) {
        addValidator(type, method, declared.value());
      }
    }
  }

  private void addValidator(PropertyType type, Method method, String field) {
    List<String> names = type.properties().stream().map(Property::name).toList();
    try {
      if (method.getParameterCount() > 0
          || method.getReturnType() != void.class
          || Modifier.isStatic(method.getModifiers())) {
        throw new IllegalArgumentException(
            "needs a void method that has no parameters and is not static. Have it throw if a value is wrong");
      } else if (!field.isEmpty() && !names.contains(field)) {
        throw new IllegalArgumentException(
            "names \"%s\", which is no saved field of %s. Choose from %s"
                .formatted(field, type, names));
      }
      validators.add(new Validator(field, Methods.opened(method)));
    } catch (IllegalArgumentException mistake) {
      mistakes.add(
          "@Validates on %s.%s %s."
              .formatted(
                  method.getDeclaringClass().getSimpleName(),
                  method.getName(),
                  mistake.getMessage()));
    }
  }

  private void reportUnsavedFields(PropertyType type) {
    List<Field> saved = type.properties().stream().map(Property::field).toList();
    for (Field field : Reflection.instanceFields(type.javaType())) {
      for (Annotation annotation : field.getAnnotations()) {
        Class<?> kind = annotation.annotationType();
        if (kind.getPackageName().equals(Hidden.class.getPackageName())
            && kind != Hidden.class
            && !saved.contains(field)) {
          mistakes.add(
              "@%s on %s.%s does nothing, since the editor shows only saved fields. Remove it, or let the field be saved."
                  .formatted(
                      kind.getSimpleName(),
                      field.getDeclaringClass().getSimpleName(),
                      field.getName()));
        }
      }
    }
  }
}
