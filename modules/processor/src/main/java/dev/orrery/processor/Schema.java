package dev.orrery.processor;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** A type annotated with {@code WorldSchema}. */
final class Schema implements Declaration {
  /** A listed component class, record or tag. */
  sealed interface Member {
    /** The name from which its accessors and its constant are made. */
    String name();
  }

  /** A record; it has a generated manager if it is annotated. */
  record Data(TypeElement type, @Nullable ClassName manager) implements Member {
    @Override
    public String name() {
      return type.getSimpleName().toString();
    }
  }

  record ComponentClass(TypeElement type) implements Member {
    @Override
    public String name() {
      return type.getSimpleName().toString();
    }
  }

  record TagName(String name) implements Member {}

  /** Something that the schema lists, and where. */
  record Listed<T>(T item, AnnotationUse use, AnnotationValue at) {
    Mistake mistake(String message) {
      return use.mistakeAt(at, message);
    }
  }

  record Group(Listed<String> name, List<Listed<Member>> members) {}

  final TypeElement type;
  final ClassName view;
  final List<Group> groups = new ArrayList<>();
  final List<Listed<TypeElement>> events;
  final List<Listed<TypeElement>> resources;
  final List<Listed<TypeElement>> optionalResources;
  private final Model model;
  private final CodeBlock.Builder code = CodeBlock.builder();

  Schema(AnnotationUse use, Model model) {
    this.model = model;
    type = use.type();
    view = Naming.typedWorld(ClassName.get(type));
    use.refuse(model.whyHidden(type, type));
    code.addStatement("world.module($T.class)", view);

    Set<Object> seen = new HashSet<>();
    for (AnnotationValue group : use.list("groups")) {
      if (!(group.getValue() instanceof AnnotationMirror mirror)) {
        throw new Unresolved();
      }
      groups.add(readGroup(new AnnotationUse(type, mirror), seen));
    }
    events = classes(use, "events", new HashSet<>());
    events.forEach(event -> code.addStatement("world.events($T.class)", event.item()));
    Set<Object> seenResources = new HashSet<>();
    resources = classes(use, "resources", seenResources);
    resources.forEach(resource -> bindResource(resource.item()));
    optionalResources = classes(use, "optionalResources", seenResources);
    optionalResources.forEach(this::checkOptional);
  }

  @Override
  public CodeBlock bindings() {
    return code.build();
  }

  @Override
  public Optional<GeneratedClass> generatedClass() {
    return Optional.of(
        new GeneratedClass(view, new TypedWorldCode(this).build(), "Rename one.", true));
  }

  private Group readGroup(AnnotationUse group, Set<Object> seen) {
    AnnotationValue nameValue = group.value("name").orElseThrow(Unresolved::new);
    Listed<String> name = new Listed<>(AnnotationUse.text(nameValue), group, nameValue);
    List<Listed<Member>> members = new ArrayList<>();
    for (Listed<TypeElement> component : classes(group, "components", seen)) {
      Member member =
          component.item().getKind() == ElementKind.RECORD
              ? bindRecord(component, name.item())
              : bindClass(component);
      members.add(new Listed<>(member, group, component.at()));
    }
    for (AnnotationValue tag : group.list("tags")) {
      Listed<Member> listed = new Listed<>(new TagName(AnnotationUse.text(tag)), group, tag);
      checkOnce(listed, "The tag \"" + listed.item().name() + "\"", seen);
      members.add(listed);
    }
    return new Group(name, members);
  }

  private Member bindRecord(Listed<TypeElement> listed, String group) {
    TypeElement record = listed.item();
    DataRecord data =
        AnnotationUse.of(record, Api.DATA_COMPONENT)
            .map(use -> new DataRecord(use, model))
            .orElse(null);
    if (data == null) {
      code.addStatement("components.data($T.class)", record);
    } else if (!data.group().orElse(group).equals(group)) {
      throw listed.mistake(
          "%s is in the group \"%s\" here and \"%s\" in its @DataComponent. Remove one of the two."
              .formatted(record.getSimpleName(), group, data.group().orElseThrow()));
    } else if (!isInThisPackage(record)) {
      code.add(data.bindings());
    }
    code.addStatement("components.group($S, $T.class)", group, record);
    return new Data(record, data == null ? null : data.manager);
  }

  private Member bindClass(Listed<TypeElement> listed) {
    TypeElement component = listed.item();
    if (!model.isA(component, Api.COMPONENT)) {
      throw listed.mistake(
          "%s is not a component. List a record, or a class that extends Component."
              .formatted(component.getSimpleName()));
    }
    listed.use().refuseAt(listed.at(), Model.whyNotConcrete(component));
    AnnotationUse.of(component, Api.MANAGED_COMPONENT)
        .map(use -> new ManagedClass(use, model))
        .filter(managed -> !isInThisPackage(component) && managed.canBeBoundBeside(type))
        .ifPresent(managed -> code.add(managed.bindings()));
    return new ComponentClass(component);
  }

  private void bindResource(TypeElement resource) {
    boolean captured =
        AnnotationUse.of(resource, Api.REGISTERED)
            .map(use -> use.flag("captured", true))
            .orElse(true);
    code.addStatement("world.resource($T.class)$L", resource, captured ? "" : ".notCaptured()");
  }

  private void checkOptional(Listed<TypeElement> listed) {
    boolean registered =
        AnnotationUse.of(listed.item(), Api.REGISTERED)
            .filter(use -> RegisteredClass.roles(use).contains("RESOURCE"))
            .isPresent();
    if (registered && isInThisPackage(listed.item())) {
      throw listed.mistake(
          ("%s is optional here, but its @Registered gives it to every world of this schema."
                  + " Declare it in its feature's Guice module instead, or list it under resources.")
              .formatted(listed.item().getSimpleName()));
    }
  }

  private List<Listed<TypeElement>> classes(AnnotationUse use, String attribute, Set<Object> seen) {
    List<Listed<TypeElement>> classes = new ArrayList<>();
    for (AnnotationValue value : use.list(attribute)) {
      Listed<TypeElement> listed = new Listed<>(use.classOf(value), use, value);
      use.refuseAt(value, model.whyUnusable(listed.item(), type));
      checkOnce(listed, listed.item().getSimpleName(), seen);
      classes.add(listed);
    }
    return classes;
  }

  private static void checkOnce(Listed<?> listed, CharSequence name, Set<Object> seen) {
    if (!seen.add(listed.item())) {
      throw listed.mistake(name + " is listed twice, but has one place in a schema. Remove one.");
    }
  }

  private boolean isInThisPackage(TypeElement other) {
    return ClassName.get(other).packageName().equals(view.packageName());
  }
}
