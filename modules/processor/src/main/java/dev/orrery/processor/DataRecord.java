package dev.orrery.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** A record annotated with {@code DataComponent}. */
final class DataRecord implements Declaration {
  /** One field, and the names that its manager gives it. */
  record Field(int index, RecordComponentElement element) {
    String name() {
      return element.getSimpleName().toString();
    }

    String constant() {
      String constant = Naming.constantCase(name());
      return constant.equals("TYPE") ? "TYPE_COLUMN" : constant;
    }

    String property() {
      return Naming.capitalized(name());
    }
  }

  final TypeElement type;
  final ClassName manager;
  final List<Field> fields = new ArrayList<>();
  private final AnnotationUse use;
  private final Model model;

  DataRecord(AnnotationUse use, Model model) {
    this.use = use;
    this.model = model;
    type = use.type();
    if (type.getKind() != ElementKind.RECORD) {
      throw use.mistake(
          ("%s is not a record, and a data component is plain values. Make it a record, or make"
                  + " it extend Component and use @ManagedComponent.")
              .formatted(use.typeName()));
    }
    use.refuse(model.whyUnusable(type, type));
    if (group().filter(String::isBlank).isPresent()) {
      throw use.mistakeAt("group", "A group's name cannot be blank. Give it a word, like \"ui\".");
    }
    manager = ClassName.get(ClassName.get(type).packageName(), managerName());
    for (RecordComponentElement element : type.getRecordComponents()) {
      fields.add(checked(new Field(fields.size(), element)));
    }
  }

  /** The group, if the annotation names one. */
  Optional<String> group() {
    return use.text("group");
  }

  @Override
  public CodeBlock bindings() {
    CodeBlock.Builder code =
        CodeBlock.builder().addStatement("components.data($T.class, $T.class)", type, manager);
    group().ifPresent(group -> code.addStatement("components.group($S, $T.class)", group, type));
    if (use.flag("trackChanges", false)) {
      code.addStatement("components.trackChanges($T.class)", type);
    }
    return code.build();
  }

  @Override
  public Optional<GeneratedClass> generatedClass() {
    return Optional.of(
        new GeneratedClass(
            manager,
            new DataManagerCode(this, model).build(),
            "Rename one, or choose another name with @DataComponent(managerName = \"...\").",
            false));
  }

  private String managerName() {
    String name =
        use.text("managerName").filter(text -> !text.isEmpty()).orElse(use.typeName() + "Manager");
    if (!Naming.isSimpleName(name)) {
      throw use.mistakeAt(
          "managerName",
          "\"%s\" cannot name a class. Give a Java identifier, with no package.".formatted(name));
    }
    return name;
  }

  private Field checked(Field field) {
    for (TypeElement named : Model.classesIn(field.element().asType()).toList()) {
      Optional<String> hidden = model.whyHidden(named, type);
      if (hidden.isPresent()) {
        throw mistakeAt(field, hidden.get());
      }
    }
    if (!Naming.isSimpleName(field.constant())) {
      throw mistakeAt(
          field,
          "The field %s gives no name for its column. Begin it with a letter."
              .formatted(field.name()));
    }
    for (Field earlier : fields) {
      if (earlier.constant().equals(field.constant())
          || earlier.property().equals(field.property())) {
        throw mistakeAt(
            field,
            "The fields %s and %s would get the same names in %s. Rename one."
                .formatted(earlier.name(), field.name(), manager.simpleName()));
      }
    }
    return field;
  }

  // Older compilers know no line for a record component, but do for the field behind it.
  private Mistake mistakeAt(Field field, String message) {
    return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
        .filter(variable -> variable.getSimpleName().contentEquals(field.name()))
        .findFirst()
        .map(variable -> new Mistake(variable, message))
        .orElseGet(() -> use.mistake(message));
  }
}
