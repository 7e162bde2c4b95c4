package dev.orrery.scene.property;

import com.google.inject.ScopeAnnotation;
import dev.orrery.managers.Entities;
import dev.orrery.scene.spi.value.Instances;
import dev.orrery.scene.spi.value.Reflection;
import dev.orrery.world.World;
import dev.orrery.world.WorldModule;
import java.io.Externalizable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which classes are plain data, whose fields are all there is to them. */
final class PlainClasses {
  private PlainClasses() {}

  /** Returns whether a class is the game's own, and not the JDK's, a service or a collection. */
  static boolean isData(Class<?> type) {
    return !type.isPrimitive()
        && !Reflection.isJdk(type)
        && !Collection.class.isAssignableFrom(type)
        && !Map.class.isAssignableFrom(type)
        && !WorldModule.class.isAssignableFrom(type)
        && !isOfWorld(type)
        && Stream.of(type.getAnnotations())
            .map(each -> each.annotationType())
            .noneMatch(
                each ->
                    each.isAnnotationPresent(ScopeAnnotation.class)
                        || each.isAnnotationPresent(jakarta.inject.Scope.class))
        && Reflection.lineage(type).stream().noneMatch(Reflection::isJdk);
  }

  private static boolean isOfWorld(Class<?> type) {
    return Stream.of(World.class, Entities.class)
        .anyMatch(root -> (type.getPackageName() + ".").startsWith(root.getPackageName() + "."));
  }

  /** Returns why a load could not make an instance that is as good as the saved one, or null. */
  static @Nullable String whyNotSavable(Class<?> type) {
    String name = type.getSimpleName();
    List<Field> fields = Reflection.instanceFields(type);
    if (fields.stream().anyMatch(field -> field.isSynthetic() && Reflection.isFinal(field))) {
      return name + " is an inner class, which refers to what is around it. Make it static.";
    } else if (fields.stream().anyMatch(InjectedFields::isMarked)
        || new InjectedFields(type).hasInjectionPoints()) {
      return name
          + " is made by Guice, and a load cannot do that for a field. Have it injected, or mark the field transient.";
    }
    if (type.getName().startsWith("com.badlogic.gdx.")
        && fields.stream()
            .anyMatch(
                field -> field.getName().equals("keyTable") && field.getType() == Object[].class)) {
      return name
          + " is a hash table, whose keys may hash differently after a load. Install GdxCodecsModule, or add a codec for it.";
    }
    Field skipped =
        fields.stream()
            .filter(field -> Modifier.isTransient(field.getModifiers()) && !field.isSynthetic())
            .findFirst()
            .orElse(null);
    if (skipped == null) {
      return null;
    } else if (hasOwnSerialization(type)) {
      return name
          + " writes its transient fields itself when it is serialized. Add a codec for it with SceneBinder.codec.";
    }
    return Instances.runsInitializers(type)
        ? null
        : "%s.%s is transient, and only a constructor could set it after a load. Give %s one without parameters, which may be private."
            .formatted(name, skipped.getName(), name);
  }

  private static boolean hasOwnSerialization(Class<?> type) {
    return Externalizable.class.isAssignableFrom(type)
        || Reflection.lineage(type).stream()
            .flatMap(each -> Stream.of(each.getDeclaredMethods()))
            .anyMatch(
                method ->
                    method.getName().equals("writeObject")
                        || method.getName().equals("writeReplace"));
  }

  /** Returns whether a class works like a record, as a Kotlin data class of {@code val}s does. */
  static boolean isValueClass(PropertyType type) {
    return Modifier.isFinal(type.javaType().getModifiers())
        && Reflection.instanceFields(type.javaType()).stream().allMatch(Reflection::isFinal)
        && Stream.of(type.javaType().getDeclaredMethods())
            .anyMatch(method -> method.getName().equals("equals"));
  }
}
