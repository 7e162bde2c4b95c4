package dev.orrery.scene.property;

import com.google.common.primitives.Primitives;
import com.google.common.reflect.TypeToken;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.internal.conversion.Codec;
import dev.orrery.scene.internal.conversion.Migration;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.ObjectId;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out the property type of one class, and of all that its fields reach. */
final class Analyzer {
  private static final int DEEPEST = 100;
  private static final Map<Class<?>, Kind> LEAVES =
      Map.ofEntries(
          Map.entry(boolean.class, Kind.BOOLEAN),
          Map.entry(byte.class, Kind.BYTE),
          Map.entry(short.class, Kind.SHORT),
          Map.entry(int.class, Kind.INT),
          Map.entry(long.class, Kind.LONG),
          Map.entry(float.class, Kind.FLOAT),
          Map.entry(double.class, Kind.DOUBLE),
          Map.entry(char.class, Kind.CHAR),
          Map.entry(String.class, Kind.STRING),
          Map.entry(AssetPath.class, Kind.ASSET),
          Map.entry(GameObject.class, Kind.OBJECT));

  private record Use(TypeToken<?> type, boolean objectId) {}

  private final Map<Class<?>, Codec<?, ?>> codecs;
  private final Map<Class<?>, List<Migration>> migrations;
  private final Map<Use, PropertyType> seen = new LinkedHashMap<>();
  private final List<String> path = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();

  Analyzer(Map<Class<?>, Codec<?, ?>> codecs, Map<Class<?>, List<Migration>> migrations) {
    this.codecs = codecs;
    this.migrations = migrations;
  }

  PropertyType analyze(Class<?> type) {
    path.add(type.getSimpleName());
    boolean component = Component.class.isAssignableFrom(type);
    PropertyType root = component ? null : find(TypeToken.of(type), false);
    if (root == null) {
      root = new PropertyType(Kind.CLASS, type);
      readFields(root, TypeToken.of(type));
    }
    if (!problems.isEmpty()) {
      throw new SceneException(problems, null);
    }
    List<PropertyType> all = new ArrayList<>(seen.values());
    all.add(root);
    Traits.settle(all);
    return root;
  }

  private PropertyType require(TypeToken<?> type, boolean objectId) {
    PropertyType found = path.size() > DEEPEST ? null : find(type, objectId);
    if (found != null) {
      return found;
    }
    refuse(
        "A value of type "
            + type
            + " cannot be saved. Mark the field transient if it need not be saved, give it a"
            + " savable type such as a record, or add a codec with SceneBinder.codec.");
    return new PropertyType(Kind.STRING, String.class);
  }

  private @Nullable PropertyType find(TypeToken<?> declared, boolean objectId) {
    TypeToken<?> type =
        declared.getType() instanceof WildcardType wildcard
            ? TypeToken.of(wildcard.getUpperBounds()[0])
            : declared;
    Use use = new Use(type, objectId);
    PropertyType known = seen.get(use);
    Kind kind = kindOf(type.getRawType(), objectId);
    if (known != null || kind == null) {
      return known;
    }
    PropertyType result = new PropertyType(kind, type.getRawType());
    seen.put(use, result);
    switch (kind) {
      case CODED -> {
        Codec<?, ?> codec = Objects.requireNonNull(codecs.get(type.getRawType()));
        result.codec = codec;
        result.element = require(TypeToken.of(codec.standIn()), objectId);
      }
      case VECTOR -> {
        JomlShape shape = Objects.requireNonNull(JomlShape.of(type.getRawType()));
        result.shape = shape;
        result.element = require(TypeToken.of(shape.number()), false);
      }
      case ARRAY ->
          result.element = require(Objects.requireNonNull(type.getComponentType()), objectId);
      case LIST, SET -> result.element = require(argument(type, Collection.class, 0), objectId);
      case MAP -> {
        result.key = require(argument(type, Map.class, 0), objectId);
        result.element = require(argument(type, Map.class, 1), objectId);
      }
      case RECORD -> readFields(result, type);
      case VARIANT -> result.variants = variants(type.getRawType());
      default -> {}
    }
    return result;
  }

  private @Nullable Kind kindOf(Class<?> type, boolean objectId) {
    Kind leaf = LEAVES.get(Primitives.unwrap(type));
    if (codecs.containsKey(type)) {
      return Kind.CODED;
    } else if (leaf != null) {
      return leaf == Kind.LONG && objectId ? Kind.OBJECT_ID : leaf;
    } else if (type.isEnum()) {
      return Kind.ENUM;
    } else if (type.isArray()) {
      return Kind.ARRAY;
    } else if (type.isRecord()) {
      return Kind.RECORD;
    } else if (Component.class.isAssignableFrom(type)) {
      return Kind.COMPONENT;
    } else if (type.isInterface() && type.isSealed()) {
      return Kind.VARIANT;
    }
    return JomlShape.of(type) != null ? Kind.VECTOR : Containers.kindOf(type);
  }

  private static TypeToken<?> argument(TypeToken<?> type, Class<?> generic, int index) {
    return type.resolveType(generic.getTypeParameters()[index]);
  }

  private List<PropertyType> variants(Class<?> sealed) {
    List<PropertyType> variants = new ArrayList<>();
    for (Class<?> permitted : sealed.getPermittedSubclasses()) {
      if (permitted.isRecord() && !codecs.containsKey(permitted)) {
        variants.add(require(TypeToken.of(permitted), false));
      } else if (permitted.isInterface() && permitted.isSealed()) {
        variants.addAll(variants(permitted));
      } else {
        refuse(
            "%s permits %s, which is not a plain record. Make it one, or add a codec for the interface."
                .formatted(sealed.getSimpleName(), permitted.getSimpleName()));
      }
    }
    return variants.stream().distinct().toList();
  }

  private void readFields(PropertyType owner, TypeToken<?> type) {
    Class<?> raw = type.getRawType();
    if (raw.isInterface() || raw.isPrimitive()) {
      refuse("An interface has no fields to save. Use a class, or add a codec for it.");
      return;
    }
    List<Property> properties = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (Field field : SavedFields.of(raw, this::isSavable)) {
      path.add(field.getName());
      if (!field.trySetAccessible()) {
        refuse(
            "The field is not accessible. Open the package %s to dev.orrery.scene, or add a codec for %s."
                .formatted(field.getDeclaringClass().getPackageName(), raw.getSimpleName()));
      } else {
        PropertyType held =
            require(
                type.resolveType(field.getGenericType()),
                field.isAnnotationPresent(ObjectId.class));
        Property property = new Property(field, owner, held, properties.size());
        properties.add(property);
        claim(names, property.name());
        property.formerNames().forEach(name -> claim(names, name));
      }
      path.remove(path.size() - 1);
    }
    owner.properties = List.copyOf(properties);
    owner.migrations = migrations.getOrDefault(raw, List.of());
    Constructor<?> constructor = SavedFields.constructor(raw);
    owner.constructor = constructor != null && constructor.trySetAccessible() ? constructor : null;
  }

  private void claim(Set<String> names, String name) {
    if (!names.add(name)) {
      refuse(
          "Two fields are saved as \""
              + name
              + "\", one perhaps inherited or by a former name. Rename one.");
    }
  }

  private boolean isSavable(Type type) {
    Class<?> raw = TypeToken.of(type).getRawType();
    return kindOf(raw, false) != null;
  }

  private void refuse(String message) {
    problems.add(
        new Problem(Problem.Severity.ERROR, "", 0, 0, "", String.join(".", path), message, ""));
  }
}
