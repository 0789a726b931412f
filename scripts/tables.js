// Builds the docs' reference tables. Each key of a result names the `<!-- generated: NAME -->` block that it fills.

export function actionTables(action, workflow, isolated) {
  const where = (name) => {
    if (name in workflow.secrets) return 'secret';
    return name in workflow.inputs ? 'input' : 'no';
  };
  const workflowOnly = (entries) => Object.entries(entries).filter(([name]) => !(name in action.inputs));
  return {
    inputs: table(
      ['Input', 'Default', 'In run.yml', 'Meaning'],
      Object.entries(action.inputs).map(([name, input]) => [
        code(name),
        code(input.default),
        where(name),
        input.description,
      ]),
    ),
    'workflow-inputs': table(
      ['Input', 'Default', 'Meaning'],
      workflowOnly(workflow.inputs).map(([name, input]) => [code(name), code(input.default), input.description]),
    ),
    secrets: table(['Secret', 'Meaning'], described(workflow.secrets)),
    isolated: table(
      ['Input or secret', 'Meaning'],
      described({ ...isolated.inputs, ...isolated.secrets }).filter(([name]) => where(name.slice(1, -1)) === 'no'),
    ),
    outputs: table(['Output', 'Meaning'], described(action.outputs)),
  };
}

export function configurationTables(schema) {
  const { queues, budgets, checks } = schema.properties;
  const types = checks.additionalProperties.oneOf.map(({ properties: { type, ...properties }, required }) =>
    [`### \`${type.const}\``, type.description, keys({ properties, required })].join('\n\n'),
  );
  return {
    settings: keys(schema),
    queue: keys(queues.additionalProperties),
    budget: keys(budgets.additionalProperties),
    checks: types.join('\n\n'),
  };
}

export function commandTables(program) {
  const leaves = (command) => (command.commands.length > 0 ? command.commands.flatMap(leaves) : [command]);
  const help = program.createHelp();
  const describe = (option) => [code(option.flags), help.optionDescription(option)];
  // An option that three or more commands declare in the same words is described once, above the commands.
  const keyOf = (option) => describe(option).join();
  const declared = leaves(program).flatMap((command) => command.options);
  const isShared = (option) => declared.filter((other) => keyOf(other) === keyOf(option)).length >= 3;
  const shared = [...new Map(declared.filter(isShared).map((option) => [keyOf(option), option])).values()];
  const sections = leaves(program).map((command) => {
    const usage = help.commandUsage(command).replace(' [options]', '');
    const takes = command.options.filter(isShared).map(({ long }) => code(long));
    const words = command.registeredArguments.filter((argument) => argument.description);
    const options = [
      ...words.map((argument) => [code(argument.name()), help.argumentDescription(argument)]),
      ...command.options.filter((option) => !isShared(option)).map(describe),
    ];
    const description = command
      .description()
      .replace(/^./, (first) => first.toUpperCase())
      .replace(/\.?$/, '.');
    return [
      `### ${code(usage)}`,
      takes.length > 0 ? `${description} Takes ${takes.join(', ')}.` : description,
      ...(options.length > 0 ? [table(['Argument', 'Meaning'], options)] : []),
    ].join('\n\n');
  });
  const common = ['### Shared options', table(['Option', 'Meaning'], shared.map(describe))];
  return { commands: [...common, ...sections].join('\n\n') };
}

function keys({ properties, required = [] }) {
  const rows = Object.entries(properties).map(([name, { default: preset, description }]) => [
    code(name),
    required.includes(name) ? 'required' : code(typeof preset === 'object' ? undefined : preset),
    description,
  ]);
  return table(['Key', 'Default', 'Meaning'], rows);
}

function described(entries) {
  return Object.entries(entries).map(([name, { description }]) => [code(name), description]);
}

function code(value) {
  return value === undefined ? '' : `\`${value}\``;
}

function table(header, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(line).join('\n');
}
