package dev.orrery.processor;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.orrery.processor.DataRecord.Field;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Writes the manager of a data component. */
final class DataManagerCode {
  // The JVM allows 255 parameter slots; "this" takes one and the id two.
  private static final int MAX_PARAMETER_SLOTS = 252;

  private final DataRecord data;
  private final Model model;
  private final ClassName record;

  DataManagerCode(DataRecord data, Model model) {
    this.data = data;
    this.model = model;
    this.record = ClassName.get(data.type);
  }

  TypeSpec.Builder build() {
    TypeSpec.Builder manager =
        TypeSpec.classBuilder(data.manager)
            .addJavadoc("The manager of {@link $T}. Inject it, or ask a world for it.\n", record)
            .addModifiers(Modifier.FINAL)
            .superclass(ParameterizedTypeName.get(Api.DATA_MANAGER, record))
            .addField(token())
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addAnnotation(Api.INJECT)
                    .addStatement("super(TYPE)")
                    .build());
    if (Model.isPublic(data.type)) {
      manager.addModifiers(Modifier.PUBLIC);
    }
    for (Field field : data.fields) {
      manager.addField(column(field));
      manager.addMethods(List.of(getter(field), getterWithFallback(field), setter(field)));
    }
    if (canOverloadWithFields()) {
      if (!data.fields.isEmpty()) {
        manager.addMethod(setAll());
      }
      manager.addMethod(addAll());
    }
    if (data.fields.stream().anyMatch(this::isGeneric)) {
      manager.addAnnotation(Api.suppress("unchecked"));
    }
    return manager.addMethod(read()).addMethod(write());
  }

  private FieldSpec token() {
    return FieldSpec.builder(ParameterizedTypeName.get(Api.DATA_TYPE, record), "TYPE")
        .addJavadoc("Names this type in sets and queries.\n")
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
        .initializer("$T.of($T.class)", Api.DATA_TYPE, record)
        .build();
  }

  private FieldSpec column(Field field) {
    TypeName array = ArrayTypeName.of(typeOf(field));
    CodeBlock arrayClass = CodeBlock.of("$T[].class", erasureOf(field));
    if (isGeneric(field)) {
      arrayClass = CodeBlock.of("($1T<$2T>) ($1T<?>) $3L", Class.class, array, arrayClass);
    }
    // A class literal cannot say that the array's elements are nullable.
    List<AnnotationSpec> suppressions =
        typeOf(field).isAnnotated() ? List.of(Api.suppress("NullAway")) : List.of();
    return FieldSpec.builder(ParameterizedTypeName.get(Api.COLUMN, array), field.constant())
        .addAnnotations(suppressions)
        .addJavadoc("The column of {@code $L}, to read or write in a chunk.\n", field.name())
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
        .initializer("TYPE.column($S, $L)", field.name(), arrayClass)
        .build();
  }

  private MethodSpec getter(Field field) {
    return byId("get" + field.property(), "require")
        .addJavadoc("Reads {@code $L}.\n\n", field.name())
        .addJavadoc(
            "@throws java.util.NoSuchElementException if the object is destroyed or lacks this component\n")
        .returns(typeOf(field))
        .addStatement("return $L", cell(field))
        .build();
  }

  private MethodSpec getterWithFallback(Field field) {
    return byId("get" + field.property(), "find")
        .addJavadoc(
            "Reads {@code $L}, or returns the fallback if the object is destroyed or lacks this component.\n",
            field.name())
        .addParameter(typeOf(field), "fallback")
        .returns(typeOf(field))
        .addStatement("return place < 0 ? fallback : $L", cell(field))
        .build();
  }

  private MethodSpec setter(Field field) {
    return overwrite("set" + field.property(), List.of(field))
        .addJavadoc(
            "Writes {@code $L}, and returns whether the component was there.\n", field.name())
        .build();
  }

  private MethodSpec setAll() {
    return overwrite("set", data.fields)
        .addJavadoc("Writes every field, and returns whether the component was there.\n")
        .build();
  }

  private MethodSpec.Builder overwrite(String name, List<Field> fields) {
    MethodSpec.Builder method =
        byId(name, "findForWrite")
            .returns(boolean.class)
            .beginControlFlow("if (place < 0)")
            .addStatement("return false")
            .endControlFlow();
    return storeParameters(method, fields)
        .addStatement("rows.written(id, place)")
        .addStatement("return true");
  }

  private MethodSpec addAll() {
    return storeParameters(byId("add", "beginAdd"), data.fields)
        .addJavadoc("Gives a live object this component, or overwrites the one that it has.\n\n")
        .addJavadoc("@throws IllegalStateException if the object is destroyed\n")
        .addStatement("rows.added(id, place)")
        .build();
  }

  private MethodSpec read() {
    CodeBlock cells = data.fields.stream().map(this::cell).collect(CodeBlock.joining(",\n"));
    return byPlace("read")
        .returns(record)
        .addStatement("return new $T($L$L)", record, data.fields.size() > 1 ? "\n" : "", cells)
        .build();
  }

  private MethodSpec write() {
    MethodSpec.Builder method = byPlace("write").addParameter(record, "value");
    data.fields.forEach(field -> method.addStatement("$L = value.$N()", cell(field), field.name()));
    return method.build();
  }

  private MethodSpec.Builder byId(String name, String lookup) {
    return MethodSpec.methodBuilder(name)
        .addModifiers(Modifier.PUBLIC)
        .addParameter(long.class, "id")
        .addStatement("$T rows = access()", Api.DATA_ACCESS)
        .addStatement("long place = rows.$L(id)", lookup);
  }

  private MethodSpec.Builder byPlace(String name) {
    MethodSpec.Builder method =
        MethodSpec.methodBuilder(name)
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PROTECTED)
            .addParameter(long.class, "place");
    return data.fields.isEmpty()
        ? method
        : method.addStatement("$T rows = access()", Api.DATA_ACCESS);
  }

  private MethodSpec.Builder storeParameters(MethodSpec.Builder method, List<Field> fields) {
    NameAllocator names = new NameAllocator();
    List.of("id", "rows", "place").forEach(names::newName);
    for (Field field : fields) {
      String parameter = names.newName(field.name());
      method.addParameter(typeOf(field), parameter).addStatement("$L = $N", cell(field), parameter);
    }
    return method;
  }

  private CodeBlock cell(Field field) {
    return CodeBlock.of(
        "(($1T[]) rows.arrays($2L))[$3T.table(place)][$3T.row(place)]",
        ArrayTypeName.of(typeOf(field)),
        field.index(),
        Api.DATA_ACCESS);
  }

  /** A lone field that could hold the record itself would make {@code set(id, x)} ambiguous. */
  private boolean canOverloadWithFields() {
    List<TypeMirror> types = data.fields.stream().map(field -> field.element().asType()).toList();
    int slots =
        types.stream()
            .map(TypeMirror::getKind)
            .mapToInt(kind -> kind == TypeKind.LONG || kind == TypeKind.DOUBLE ? 2 : 1)
            .sum();
    return slots <= MAX_PARAMETER_SLOTS
        && !(types.size() == 1 && model.isAssignable(data.type.asType(), types.get(0)));
  }

  private boolean isGeneric(Field field) {
    return !TypeName.get(field.element().asType()).equals(erasureOf(field));
  }

  private TypeName erasureOf(Field field) {
    return TypeName.get(model.types().erasure(field.element().asType()));
  }

  /** The field's type, keeping a {@code Nullable} so that null checkers accept the manager. */
  private static TypeName typeOf(Field field) {
    TypeMirror type = field.element().asType();
    List<AnnotationSpec> nullable =
        type.getAnnotationMirrors().stream()
            .filter(
                mirror ->
                    mirror
                        .getAnnotationType()
                        .asElement()
                        .getSimpleName()
                        .contentEquals("Nullable"))
            .map(AnnotationSpec::get)
            .toList();
    return nullable.isEmpty() ? TypeName.get(type) : TypeName.get(type).annotated(nullable);
  }
}
