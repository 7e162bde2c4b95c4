package dev.orrery.processor;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** A class annotated with {@code ManagedComponent}. */
final class ManagedClass implements Declaration {
  private final Use use;
  private final Model model;
  private final boolean updatable;
  private final @Nullable TypeElement manager;

  ManagedClass(Use use, Model model) {
    this.use = use;
    this.model = model;
    checkComponent();
    updatable = model.isA(use.type(), Api.UPDATABLE);
    manager = use.value("manager").map(use::classOf).orElse(null);
    if (manager != null) {
      checkManager(manager);
    } else if (!updatable) {
      checkNoUpdateIsExpected();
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
    if (updatable) {
      String when = use.text("update").orElse("WHEN_SIMULATING");
      code.add("components.simple($T.class, $T.$L)", use.type(), Api.UPDATE_TYPE, when);
    } else {
      code.add("components.noUpdate($T.class)", use.type());
    }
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
    for (String attribute : List.of("update", "storage")) {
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

  private void checkNoUpdateIsExpected() {
    if (use.has("update")) {
      throw use.mistakeAt(
          "update",
          "%s has an update type but nothing to call. Implement Updatable, or remove \"update\"."
              .formatted(use.typeName()));
    }
  }
}
