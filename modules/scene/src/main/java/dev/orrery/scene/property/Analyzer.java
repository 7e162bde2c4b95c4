package dev.orrery.scene.property;

import com.google.common.primitives.Primitives;
import com.google.common.reflect.TypeToken;
import dev.orrery.scene.file.Problem;
import dev.orrery.scene.file.SceneException;
import dev.orrery.scene.internal.conversion.Codec;
import dev.orrery.scene.internal.conversion.Migration;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.scene.spi.value.CollectionKind;
import dev.orrery.scene.spi.value.JomlShape;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Component;
import dev.orrery.world.GameObject;
import dev.orrery.world.ObjectId;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out the property type of one class, and of all that its fields reach. */
final class Analyzer {
  private static final int MAX_DEPTH = 100;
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

  /** A variant is exactly its class, where a field may hold a subclass too. */
  private record Use(TypeToken<?> type, boolean objectId, Kind kind) {}

  private final Map<Class<?>, Codec<?, ?>> codecs;
  private final Map<Class<?>, List<Migration>> migrations;
  private final List<Class<?>> subtypes;
  private final Map<Use, PropertyType> seen = new LinkedHashMap<>();
  private final List<String> path = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();

  Analyzer(
      Map<Class<?>, Codec<?, ?>> codecs,
      Map<Class<?>, List<Migration>> migrations,
      List<Class<?>> subtypes) {
    this.subtypes = subtypes;
    this.codecs = codecs;
    this.migrations = migrations;
  }

  /** Describes a class. Of a module or helper, only the {@code @Captured} fields count. */
  PropertyType analyze(Class<?> type, boolean helper) {
    path.add(type.getSimpleName());
    boolean holder =
        helper || Component.class.isAssignableFrom(type) || (!isValue(type) && !isAbstract(type));
    PropertyType root = holder ? null : find(TypeToken.of(type), false);
    if (root == null) {
      root = new PropertyType(Kind.CLASS, type);
      readFields(
          root,
          TypeToken.of(type),
          helper ? SavedFields.marked(type) : SavedFields.of(type, this::isValue));
    }
    if (!problems.isEmpty()) {
      throw new SceneException(problems, null);
    }
    List<PropertyType> all = new ArrayList<>(seen.values());
    all.add(root);
    TypeFlags.compute(all);
    return root;
  }

  private PropertyType require(TypeToken<?> type, boolean objectId) {
    PropertyType found = path.size() > MAX_DEPTH ? null : find(type, objectId);
    if (found != null) {
      return found;
    }
    refuse(
        "A value of type "
            + type
            + " cannot be saved. Mark the field transient if it need not be saved, "
            + (PlainClasses.isData(type.getRawType())
                ? "register the classes that it may hold with SceneBinder.subtype"
                : "give it a savable type such as a record")
            + ", or add a codec with SceneBinder.codec.");
    return new PropertyType(Kind.STRING, String.class);
  }

  private @Nullable PropertyType find(TypeToken<?> declared, boolean objectId) {
    TypeToken<?> type = upperBound(declared);
    Kind kind = kindOf(type.getRawType(), objectId);
    return kind == null ? null : describe(type, objectId, kind);
  }

  /**
   * Turns {@code ? extends Box<Item>} into {@code Box<Item>}. Resolving a wildcard may have made a
   * type variable of it.
   */
  private static TypeToken<?> upperBound(TypeToken<?> type) {
    if (type.getType() instanceof TypeVariable<?> variable
        && variable.getName().startsWith("capture")) {
      return TypeToken.of(variable.getBounds()[0]);
    }
    return type.getType() instanceof WildcardType wildcard
        ? TypeToken.of(wildcard.getUpperBounds()[0])
        : type;
  }

  private PropertyType describe(TypeToken<?> type, boolean objectId, Kind kind) {
    Use use = new Use(type, objectId, kind);
    PropertyType known = seen.get(use);
    if (known != null) {
      return known;
    }
    PropertyType result = new PropertyType(kind, type.getRawType());
    seen.put(use, result);
    switch (kind) {
      case CODED -> {
        Codec<?, ?> codec = Objects.requireNonNull(codecs.get(type.getRawType()));
        result.codec = codec;
        result.element = require(standIn(type, codec.standIn()), objectId);
      }
      case VECTOR ->
          result.element =
              require(TypeToken.of(JomlShape.require(type.getRawType()).number()), false);
      case ARRAY ->
          result.element = require(Objects.requireNonNull(type.getComponentType()), objectId);
      case LIST, SET -> result.element = require(argument(type, Collection.class, 0), objectId);
      case MAP -> {
        result.key = require(argument(type, Map.class, 0), objectId);
        result.element = require(argument(type, Map.class, 1), objectId);
      }
      case RECORD -> readFields(result, type, SavedFields.of(type.getRawType(), this::isValue));
      case CLASS -> readPlainClass(result, type);
      case VARIANT -> result.variants = variants(type);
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
    } else if (JomlShape.of(type) != null) {
      return Kind.VECTOR;
    } else if (CollectionKind.defaultFor(type) != null) {
      return Map.class.isAssignableFrom(type)
          ? Kind.MAP
          : Set.class.isAssignableFrom(type) ? Kind.SET : Kind.LIST;
    } else if ((type.isSealed() && (type.isInterface() || PlainClasses.isData(type)))
        || (type != Object.class && !subtypesOf(type).isEmpty())) {
      return Kind.VARIANT;
    }
    return PlainClasses.isData(type) && !isAbstract(type) ? Kind.CLASS : null;
  }

  private static boolean isAbstract(Class<?> type) {
    return Modifier.isAbstract(type.getModifiers());
  }

  private List<Class<?>> subtypesOf(Class<?> type) {
    return subtypes.stream().filter(each -> each != type && type.isAssignableFrom(each)).toList();
  }

  /** Hands the type arguments of a coded type on to its stand-in. */
  private static TypeToken<?> standIn(TypeToken<?> coded, Class<?> standIn) {
    TypeVariable<?>[] parameters = standIn.getTypeParameters();
    if (parameters.length > 0
        && coded.getType() instanceof ParameterizedType given
        && given.getActualTypeArguments().length == parameters.length) {
      return TypeToken.of(
          com.google.inject.util.Types.newParameterizedTypeWithOwner(
              standIn.getEnclosingClass(), standIn, given.getActualTypeArguments()));
    }
    return TypeToken.of(standIn);
  }

  private static TypeToken<?> argument(TypeToken<?> type, Class<?> generic, int index) {
    return type.resolveType(generic.getTypeParameters()[index]);
  }

  private List<PropertyType> variants(TypeToken<?> declared) {
    Set<Class<?>> classes = new LinkedHashSet<>();
    addConcrete(declared.getRawType(), classes);
    List<PropertyType> variants = new ArrayList<>();
    for (Class<?> each : classes) {
      if (codecs.containsKey(each) || !(each.isRecord() || PlainClasses.isData(each))) {
        refuse(
            "A %s may be a %s, which is not a plain record or class. Make it one, or add a codec for %s."
                .formatted(
                    declared.getRawType().getSimpleName(),
                    each.getSimpleName(),
                    declared.getRawType().getSimpleName()));
      } else {
        boolean generic =
            declared.getType() instanceof ParameterizedType && each.getTypeParameters().length > 0;
        variants.add(
            describe(
                generic ? declared.getSubtype(each) : TypeToken.of(each),
                false,
                each.isRecord() ? Kind.RECORD : Kind.CLASS));
      }
    }
    if (classes.isEmpty()) {
      refuse(
          "No class is known that a "
              + declared
              + " could be. Register each with SceneBinder.subtype.");
    }
    return List.copyOf(variants);
  }

  private void addConcrete(Class<?> type, Set<Class<?>> classes) {
    if (!isAbstract(type)) {
      classes.add(type);
    }
    if (type.isSealed() && !type.isEnum()) {
      for (Class<?> permitted : type.getPermittedSubclasses()) {
        addConcrete(permitted, classes);
      }
    }
    classes.addAll(subtypesOf(type));
  }

  private void readPlainClass(PropertyType owner, TypeToken<?> type) {
    String reason = PlainClasses.whyNotSavable(type.getRawType());
    if (reason != null) {
      refuse(reason);
    } else {
      readFields(owner, type, SavedFields.of(type.getRawType(), this::isValue));
    }
  }

  private void readFields(PropertyType owner, TypeToken<?> type, List<Field> fields) {
    Class<?> raw = type.getRawType();
    if (raw.isInterface() || raw.isPrimitive()) {
      refuse("An interface has no fields to save. Use a class, or add a codec for it.");
      return;
    }
    List<Property> properties = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (Field field : fields) {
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
    owner.constructor = raw.isRecord() ? SavedFields.constructor(raw) : null;
  }

  private void claim(Set<String> names, String name) {
    if (!names.add(name)) {
      refuse(
          "Two fields are saved as \""
              + name
              + "\", one perhaps inherited or by a former name. Rename one.");
    }
  }

  /** Returns whether a type is savable and could not be a service, as a plain class could. */
  private boolean isValue(Type type) {
    Class<?> raw = TypeToken.of(type).getRawType();
    Kind kind = kindOf(raw, false);
    return kind != null
        && kind != Kind.CLASS
        && (kind != Kind.VARIANT || (raw.isInterface() && raw.isSealed()));
  }

  private void refuse(String message) {
    problems.add(
        new Problem(Problem.Severity.ERROR, "", 0, 0, "", String.join(".", path), message, ""));
  }
}
