package dev.orrery.processor;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** A class annotated with {@code ManagedComponent}. */
final class ManagedClass implements Declaration {
  /** The constants of {@code ManagerKind}, each with its method of {@code ComponentBinder}. */
  private enum Kind {
    NO_UPDATE("noUpdate"),
    SIMPLE("simple"),
    SELECTIVE("selective"),
    AMORTIZED("amortized"),
    SETTINGS("settings"),
    CUSTOM("custom");

    final String method;

    Kind(String method) {
      this.method = method;
    }

    boolean updates() {
      return this == SIMPLE || this == SELECTIVE || this == AMORTIZED;
    }

    boolean takes(String attribute) {
      return switch (attribute) {
        case "update" -> updates();
        case "perStep" -> this == AMORTIZED;
        default -> this != SETTINGS;
      };
    }
  }

  private final AnnotationUse use;
  private final Model model;
  private final Kind kind;
  private final @Nullable TypeElement manager;

  ManagedClass(AnnotationUse use, Model model) {
    this.use = use;
    this.model = model;
    checkComponent();
    boolean updatable = model.isA(use.type(), Api.UPDATABLE);
    kind = use.text("kind").map(Kind::valueOf).orElse(updatable ? Kind.SIMPLE : Kind.NO_UPDATE);
    manager = use.value("manager").map(use::classOf).orElse(null);
    if (manager != null) {
      checkManager(manager);
    } else {
      if (!updatable) {
        checkNoUpdateIsExpected();
      }
      checkKind();
    }
  }

  /** Whether code generated beside another type could make these bindings too. */
  boolean canBeBoundBeside(TypeElement other) {
    return manager == null || model.whyHidden(manager, other).isEmpty();
  }

  @Override
  public CodeBlock bindings() {
    CodeBlock.Builder code = CodeBlock.builder().addStatement(managerBinding());
    if (use.flag("trackChanges", false)) {
      code.addStatement("components.trackChanges($T.class)", use.type());
    }
    return code.build();
  }

  private CodeBlock managerBinding() {
    if (manager != null) {
      return CodeBlock.of("components.custom($T.class, $T.class)", use.type(), manager);
    }
    CodeBlock.Builder code = CodeBlock.builder();
    code.add("components.$L($T.class", kind.method, use.type());
    if (kind.updates()) {
      code.add(", $T.$L", Api.UPDATE_TYPE, use.text("update").orElse("WHEN_SIMULATING"));
    }
    if (kind == Kind.AMORTIZED) {
      code.add(", $L", perStep());
    }
    code.add(")");
    use.text("storage")
        .ifPresent(policy -> code.add(".storage($T.$L)", Api.STORAGE_POLICY, policy));
    return code.build();
  }

  private void checkComponent() {
    TypeElement type = use.type();
    if (type.getKind() == ElementKind.RECORD) {
      throw use.mistake(
          "%s is a record, and @ManagedComponent is for classes. Use @DataComponent instead."
              .formatted(use.typeName()));
    }
    if (!model.isA(type, Api.COMPONENT)) {
      throw use.mistake(
          "%s is not a component. Make it extend Component, or remove @ManagedComponent."
              .formatted(use.typeName()));
    }
    use.refuse(model.whyUnusable(type, type).or(() -> Model.whyNotConcrete(type)));
  }

  private void checkManager(TypeElement custom) {
    for (String attribute : List.of("kind", "update", "storage", "perStep")) {
      if (use.has(attribute)) {
        throw use.mistakeAt(
            attribute,
            "%s chooses its own updates and storage. Remove \"%s\" here, and choose it there."
                .formatted(custom.getSimpleName(), attribute));
      }
    }
    if (!model.argumentOf(custom, Api.COMPONENT_MANAGER).equals(Optional.of(use.type()))) {
      throw use.mistakeAt(
          "manager",
          "%s does not manage %s. Name a class that extends ComponentManager<%<s>."
              .formatted(custom.getSimpleName(), use.typeName()));
    }
    use.refuseAt(
        use.value("manager").orElseThrow(),
        model.whyUnusable(custom, use.type()).or(() -> Model.whyNotInjectable(custom)));
  }

  private int perStep() {
    if (use.value("perStep").map(AnnotationValue::getValue).orElse(0) instanceof Integer count) {
      return count;
    }
    throw new Unresolved();
  }

  private void checkKind() {
    if (kind == Kind.CUSTOM) {
      throw use.mistakeAt(
          "kind", "A custom manager is named by \"manager\". Set that, and remove \"kind\".");
    }
    for (String attribute : List.of("update", "storage", "perStep")) {
      if (use.has(attribute) && !kind.takes(attribute)) {
        throw use.mistakeAt(
            attribute,
            "A manager of the kind %s has no use for \"%s\". Remove it, or choose another kind."
                .formatted(kind, attribute));
      }
    }
    if (kind == Kind.AMORTIZED && perStep() < 1) {
      throw use.mistakeAt(
          "perStep",
          "An amortized manager updates a few components a step. Set \"perStep\" to 1 or more.");
    }
  }

  private void checkNoUpdateIsExpected() {
    if (kind.updates()) {
      throw use.mistakeAt(
          "kind",
          "A manager of the kind %s calls update, which %s lacks. Implement Updatable."
              .formatted(kind, use.typeName()));
    }
    if (use.has("update")) {
      throw use.mistakeAt(
          "update",
          "%s has an update type but nothing to call. Implement Updatable, or remove \"update\"."
              .formatted(use.typeName()));
    }
  }
}
