package dev.orrery.processor;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * A class annotated with {@code Registered}: a module, a hook, a resource, an event or a message.
 */
final class RegisteredClass implements Declaration {
  private final AnnotationUse use;
  private final Model model;
  private final TypeElement type;
  private final CodeBlock.Builder code = CodeBlock.builder();

  RegisteredClass(AnnotationUse use, Model model) {
    this.use = use;
    this.model = model;
    type = use.type();
    boolean module = model.isA(type, Api.WORLD_MODULE);
    boolean hook = model.isA(type, Api.HOOK);
    checkKind(module, hook);
    if (module) {
      bindModule();
    }
    if (hook) {
      bindHook();
    }
    roles(use).forEach(this::bindRole);
  }

  static List<String> roles(AnnotationUse use) {
    return use.list("value").stream().map(AnnotationUse::text).distinct().toList();
  }

  @Override
  public CodeBlock bindings() {
    return code.build();
  }

  private void checkKind(boolean module, boolean hook) {
    String name = use.typeName();
    if (model.isA(type, Api.COMPONENT)) {
      throw use.mistake(name + " is a component. Use @ManagedComponent instead of @Registered.");
    }
    if (model.isA(type, Api.COMPONENT_MANAGER)) {
      throw use.mistake(
          ("%s is a manager, which is bound with its component. Remove @Registered, and put"
                  + " @ManagedComponent(manager = %<s.class) on the component.")
              .formatted(name));
    }
    use.refuse(model.whyUnusable(type, type));
    if (module || hook) {
      if (!roles(use).isEmpty()) {
        throw use.mistakeAt(
            "value",
            "%s is a %s, which takes no role. Remove the role."
                .formatted(name, module ? "world module" : "hook"));
      }
      use.refuse(Model.whyNotInjectable(type));
    } else if (roles(use).isEmpty()) {
      throw use.mistake(
          ("%s is neither a WorldModule nor a Hook. Make it one, or say what it is:"
                  + " @Registered(Role.RESOURCE), Role.EVENT or Role.MESSAGE.")
              .formatted(name));
    }
    if (!module && use.has("as")) {
      throw use.mistakeAt(
          "as",
          "Only a world module is known by another type, and " + name + " is none. Remove \"as\".");
    }
    if (!roles(use).contains("RESOURCE") && use.has("captured")) {
      throw use.mistakeAt(
          "captured",
          "Only a resource can be left out of snapshots. Add Role.RESOURCE, or remove"
              + " \"captured\".");
    }
  }

  private void bindModule() {
    Optional<AnnotationValue> as = use.value("as");
    if (as.isEmpty()) {
      code.addStatement("world.module($T.class)", type);
      return;
    }
    TypeElement known = use.classOf(as.get());
    if (!model.isAssignable(type.asType(), known.asType())) {
      throw use.mistakeAt(
          "as",
          "%s is not a %s. Implement it, or name one of its own supertypes."
              .formatted(use.typeName(), known.getSimpleName()));
    }
    use.refuseAt(as.get(), model.whyUnusable(known, type));
    code.addStatement("world.module($T.class).to($T.class)", known, type);
  }

  private void bindHook() {
    Optional<TypeElement> hooked =
        model
            .argumentOf(type, Api.HOOK)
            .filter(target -> !target.getModifiers().contains(Modifier.ABSTRACT))
            .filter(
                target ->
                    target.getKind() == ElementKind.RECORD || model.isA(target, Api.COMPONENT));
    if (hooked.isEmpty()) {
      throw use.mistake(
          ("%s is a hook for no component type. Implement Hook<T>, where T is a data record or a"
                  + " concrete component class.")
              .formatted(use.typeName()));
    }
    use.refuse(model.whyUnusable(hooked.get(), type));
    code.addStatement("components.hook($T.class, $T.class)", hooked.get(), type);
  }

  private void bindRole(String role) {
    switch (role) {
      case "EVENT" -> code.addStatement("world.events($T.class)", type);
      case "MESSAGE" -> code.addStatement("world.message($T.class)", type);
      default ->
          code.addStatement(
              "world.resource($T.class)$L",
              type,
              use.flag("captured", true) ? "" : ".notCaptured()");
    }
  }
}
