// About the expert bot's times.
export const TIMES = {
  harbor: { referenceTicks: { easy: 4891, normal: 4145, hard: 3979 } },
  porcupines: { referenceTicks: { easy: 6098, normal: 5168, hard: 4961 } },
  ironbound: { referenceTicks: { easy: 4675, normal: 3962, hard: 3803 } },
  turtle: { referenceTicks: { easy: 5029, normal: 4262, hard: 4091 } },
  jordan: { referenceTicks: { easy: 4852, normal: 4112, hard: 3947 } },
  gale: { referenceTicks: { easy: 4732, normal: 4011, hard: 3850 } },
  lanterns: { referenceTicks: { easy: 5074, normal: 4300, hard: 4128 } },
  'egg-rock': { referenceTicks: { easy: 5664, normal: 4800, hard: 4608 } },
};
