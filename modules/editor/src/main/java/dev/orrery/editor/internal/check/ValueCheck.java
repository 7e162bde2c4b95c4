package dev.orrery.editor.internal.check;

import dev.orrery.editor.internal.widget.Widgets;
import dev.orrery.scene.property.Property;
import dev.orrery.scene.property.PropertyType;
import dev.orrery.scene.property.PropertyType.Kind;
import dev.orrery.world.AssetPath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks one component, and all the values inside it, against their annotations. */
public final class ValueCheck {
  /** What a field's annotations ask of each value in it. */
  private record Demand(String label, Hints hints, Unit unit) {}

  private final Rules rules;
  private final Function<AssetPath, @Nullable String> assetCheck;
  private final boolean inPrefab;
  private final List<Fault> errors = new ArrayList<>();
  private final List<Fault> warnings = new ArrayList<>();

  // In play, plain objects can refer to each other in a circle.
  private final Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>(2));

  private ValueCheck(
      Rules rules, Function<AssetPath, @Nullable String> assetCheck, boolean inPrefab) {
    this.inPrefab = inPrefab;
    this.rules = rules;
    this.assetCheck = assetCheck;
  }

  /**
   * Returns what is wrong with a component, errors first.
   *
   * @param assetCheck says what is wrong with an asset's path, or gives null
   * @param inPrefab whether it is in a prefab that is edited on its own, without a scene around it
   */
  public static List<Fault> of(
      Object component,
      PropertyType type,
      Rules rules,
      Function<AssetPath, @Nullable String> assetCheck,
      boolean inPrefab) {
    ValueCheck check = new ValueCheck(rules, assetCheck, inPrefab);
    check.checkFields("", type, component);
    List<Fault> faults = new ArrayList<>(check.errors);
    for (Fault warning : check.warnings) {
      if (check.errors.stream().noneMatch(error -> error.path().equals(warning.path()))) {
        faults.add(warning);
      }
    }
    return faults;
  }

  private void checkFields(String path, PropertyType type, Object holder) {
    if (type.kind() == Kind.CLASS && !visited.add(holder)) {
      return;
    }
    ClassRules own = rules.of(type);
    int before = errors.size();
    for (int i = 0; i < own.hints.size(); i++) {
      if (own.hints.get(i).shownIf().test(holder)) {
        checkField(path, type.properties().get(i), own.hints.get(i), own, holder);
      }
    }
    if (errors.size() == before) {
      validate(path, own, "", holder);
    }
  }

  private void checkField(
      String holderPath, Property property, Hints hints, ClassRules own, Object holder) {
    String path = holderPath + "." + property.name();
    int before = errors.size();
    try {
      Demand demand = new Demand(property.name(), hints, hints.unit().apply(holder));
      if (hints.bitNames() != null) {
        // Only so that a method that throws is a problem.
        Objects.requireNonNull(hints.bitNames().apply(holder));
      }
      if (hints.range() != null || holdsMoreThanLeaves(property.type())) {
        checkValue(path, property.type(), property.get(holder), demand);
      }
      if (hints.points() && property.get(holder) instanceof float[] xy && xy.length % 2 != 0) {
        errors.add(new Fault(path, "The last point has no y. Give it one, or remove it.", true));
      }
    } catch (RuntimeException fromGameCode) {
      errors.add(new Fault(path, Widgets.messageOf(fromGameCode), true));
    }
    if (errors.size() == before) {
      validate(path, own, property.name(), holder);
    }
  }

  private static boolean holdsMoreThanLeaves(PropertyType type) {
    return switch (HintReader.innermost(type).kind()) {
      case ASSET, RECORD, CLASS, VARIANT, CODED -> true;
      default -> type.kind() == Kind.MAP && holdsMoreThanLeaves(type.key());
    };
  }

  private void checkValue(String path, PropertyType type, @Nullable Object value, Demand demand) {
    Range range = demand.hints().range();
    if (value == null) {
      if (range != null && !demand.hints().nullable()) {
        errors.add(new Fault(path, title(demand) + " has no value. Give it one.", true));
      }
      return;
    }
    switch (type.kind()) {
      case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE -> checkNumber(path, (Number) value, demand);
      case ASSET -> {
        String problem = assetCheck.apply((AssetPath) value);
        if (problem != null) {
          warnings.add(new Fault(path, problem, false));
        }
      }
      case VARIANT -> checkFields(path, type.variantOf(value), value);
      case RECORD, CLASS -> checkFields(path, type, value);
      case VECTOR, ARRAY, LIST, SET, MAP, CODED -> checkParts(path, type, value, demand);
      default -> {}
    }
  }

  private void checkParts(String path, PropertyType type, Object value, Demand demand) {
    @Nullable Object[] parts = type.parts(value);
    int before = errors.size();
    boolean numbers = demand.hints().range() != null;
    // Of a thousand bad numbers in one array, the first says enough.
    for (int i = 0; i < parts.length && !(numbers && errors.size() > before); i++) {
      if (numbers && type.kind() == Kind.MAP && i % 2 == 0) {
        continue;
      }
      String name = nameOfPart(type, demand.hints().points() ? i / 2 : i);
      checkValue(
          path + "." + name,
          type.partType(i),
          parts[i],
          new Demand(demand.label() + "_" + name, demand.hints(), demand.unit()));
    }
  }

  /** Returns what stands for a part in a path, such as {@code x}, {@code 3} or {@code 3.key}. */
  public static String nameOfPart(PropertyType type, int index) {
    return switch (type.kind()) {
      case RECORD, CLASS -> type.properties().get(index).name();
      case VECTOR -> type.coordinates().get(index);
      case MAP -> index / 2 + (index % 2 == 0 ? ".key" : ".value");
      case CODED -> "value";
      default -> Integer.toString(index);
    };
  }

  private void checkNumber(String path, Number number, Demand demand) {
    Range range = demand.hints().range();
    if (range != null && !range.contains(number.doubleValue())) {
      String message =
          "%s must be %s, but is %s."
              .formatted(
                  title(demand),
                  range.ruleBrokenBy(number.doubleValue(), demand.unit()),
                  demand.unit().withSymbol(number));
      errors.add(new Fault(path, message, true));
    }
  }

  private static String title(Demand demand) {
    return Widgets.title(demand.label());
  }

  private void validate(String path, ClassRules own, String field, Object holder) {
    for (ClassRules.Validator validator : own.validators) {
      if (validator.field().equals(field)) {
        try {
          Methods.call(validator.method(), holder);
        } catch (RuntimeException broken) {
          // Such a method may look at the rest of the scene, as for the names of collision layers.
          String note =
              inPrefab ? " Ignore this if the scenes that use this prefab supply it." : "";
          (inPrefab ? warnings : errors)
              .add(new Fault(path, Widgets.messageOf(broken) + note, !inPrefab));
        }
      }
    }
  }
}
